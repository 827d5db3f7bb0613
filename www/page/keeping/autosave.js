// Each puzzle's record: its current board, and a list of the user's own drawings.
//
// Every change reads the record afresh and takes out only what it names, so two tabs lose nothing.

import { hasRoomFor, readRecord, updateRecord } from "../common/storage.js";

/**
 * @import { Puzzle } from "../../element/public.js"
 * @import { StoredBoard } from "./stored-board.js"
 * @typedef {object} Edit
 * @property {StoredBoard} [adds] a drawing to put first
 * @property {StoredBoard} [removes] a drawing to take out, once
 */

/** Fires `change` when a list of drawings may have changed, in this tab or another. */
export const drawingEvents = new EventTarget();
const announce = () => drawingEvents.dispatchEvent(new Event("change"));
addEventListener("storage", ({ key }) => key !== "paint-grid:trial" && announce());

/** @param {Puzzle} puzzle */
export function savedBoard(puzzle) {
  const { current } = readRecord(puzzle);
  return typeof current === "string" ? current : undefined;
}

/**
 * Newest first, as they are stored.
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
export function savedDrawings(puzzle) {
  const { drawings } = readRecord(puzzle);
  return Array.isArray(drawings) ? drawings.filter((stored) => typeof stored === "string") : [];
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} drawings
 * @param {{ current?: string }} [more] other fields to store with them
 * @returns {boolean} whether they were stored
 */
export function saveDrawings(puzzle, drawings, more) {
  const isSaved = updateRecord(puzzle, { ...more, drawings });
  announce();
  return isSaved;
}

/**
 * @param {Puzzle} puzzle
 * @param {StoredBoard} current
 * @param {Edit} edit
 * @returns {boolean} whether it was stored, which is all or nothing
 */
export function save(puzzle, current, { adds, removes }) {
  if ([current, adds].some((board) => board && !board.stored)) return false;
  const more = { current: current.stored };
  if (!adds && !removes) return updateRecord(puzzle, more);
  const drawings = savedDrawings(puzzle);
  const place = drawings.findIndex((stored) => removes?.isStoredAs(stored));
  if (place >= 0) drawings.splice(place, 1);
  if (adds?.stored) drawings.unshift(adds.stored);
  return saveDrawings(puzzle, drawings, more);
}

/** Whether there is no longer room for a few of the largest drawings. */
export const isNearlyFull = () => !hasRoomFor(1_000_000);
