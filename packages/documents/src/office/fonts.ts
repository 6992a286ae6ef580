import { attribute, type Element } from "../xml.ts";

/** The tag for each value of a font's `vertAlign`. */
export const HEIGHTS: Readonly<Record<string, string>> = { superscript: "<sup>", subscript: "<sub>" };

/** Whether a property that is on by being there has not been turned off. */
export const isOn = (property: Element | undefined): boolean =>
  property !== undefined && !/^(0|false|off)$/.test(attribute(property, "val") ?? "");
