import { bilingual } from "../../translate.js";
import en from "./en.js";
import zh from "./zh.js";

export const { words, phrases } = bilingual(en, zh);
