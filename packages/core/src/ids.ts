import CRC32 from "crc-32";

/** A globally unique id that every provider's rules allow: letters, digits and `_`, at most 40 of them. */
export const newId = (prefix: string): string => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;

/** A short, stable digest, for noticing change. It is not a secure hash. */
export const checksum = (text: string): string => (CRC32.str(text) >>> 0).toString(36);
