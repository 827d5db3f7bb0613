/** @typedef {"questions" | "key"} Sheet */

/**
 * A sheet's name in dist/worksheet/.
 * @param {Sheet} sheet
 * @param {import("paint-grid:core").Language} language
 */
export const worksheetFile = (sheet, language) => `${sheet}${language === "zh" ? ".zh" : ""}.html`;
