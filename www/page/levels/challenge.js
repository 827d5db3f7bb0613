// Sends a board to a friend to try, with no moves and no answer.

import { h } from "../../shared/dom.js";
import { withBoardPacked, writeLink } from "../../shared/link.js";
import { toast } from "../common/toast.js";
import { say } from "../common/translate.js";
import { button, copyButton, download } from "../common/widgets.js";
import { pageAddress } from "../keeping/address.js";
import { isPublic, standaloneFile } from "../share/snippets.js";
import { words } from "./words.js";

const KEYS = { mode: "try", show: "board graph caption rulers" };

/** @param {import("../../element/public.js").PaintGridElement} element */
export function challengeButton(element) {
  const isReachable = isPublic(new URL(location.href));
  let link = "";
  const copyLink = copyButton(words.challenge, () => link);
  const saveFile = button(words.challenge, () => {
    download(standaloneFile({ ...KEYS, board: element.board }), "paint-grid-challenge.html");
    toast(say(words.challengeSaved));
  });
  return {
    node: h("span", {}, copyLink, saveFile),
    /** The link is made beforehand, since Safari only copies in the very moment of a click. */
    async prepare() {
      const attributes = isReachable ? await withBoardPacked({ ...KEYS, board: element.board }) : undefined;
      link = (attributes && writeLink(pageAddress(), attributes)) ?? "";
      copyLink.hidden = !link;
      saveFile.hidden = !!link;
    },
  };
}
