// Sends a board to a friend to try, with no moves and no answer.

import { withBoardPacked, writeLink } from "../../shared/link.js";
import { toast } from "../common/toast.js";
import { say } from "../common/translate.js";
import { button, copy, download } from "../common/widgets.js";
import { pageAddress } from "../keeping/address.js";
import { isPublic, standaloneFile } from "../share/snippets.js";
import { words } from "./words.js";

const KEYS = { mode: "try", show: "board graph caption rulers" };

/** @param {import("../../element/public.js").PaintGridElement} element */
export function challengeButton(element) {
  const node = button(words.challenge, () => {
    const attributes = { ...withBoardPacked({ ...KEYS, board: element.board }, Infinity) };
    const link = isPublic(new URL(location.href)) && writeLink(pageAddress(), attributes);
    if (link) return copy(link, node);
    download(standaloneFile(attributes), "paint-grid-challenge.html");
    toast(say(words.challengeSaved));
  });
  return node;
}
