import { expect, test } from "@playwright/test";
import { notices } from "../../scripts/notices.js";

test("the notices name what each build links, with each copyright line and licence once", () => {
  const element = notices([]);
  const page = notices(["page"]);
  for (const text of [element, page]) {
    expect(text).toMatch(/^[\n -~]+$/);
    expect(text).not.toContain("*/");
    expect(text).toMatch(/^MIT licence, for Rust's standard library, .*\bwasm-bindgen\b/m);
    expect(text).not.toMatch(/\b(syn|serde_derive|clap|paint-grid)\b/);
    for (const once of ["Copyright (c) 2014 Alex Crichton", "DEALINGS IN THE SOFTWARE.", "THE DATA FILES AND"]) {
      expect(text.split(once), once).toHaveLength(2);
    }
  }
  expect(element).not.toContain("weezl");
  expect(page).toContain("weezl");
  for (const text of [element, page, notices()]) expect(text).toMatch(/Arjun Barrett.*for (.*, )?fflate:\nPermission/s);
});
