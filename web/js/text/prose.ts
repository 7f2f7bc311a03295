/**
 * A backtick ends nothing in a quoted name, also one that is cut short, or in the middle of a word, unless it makes a
 * plural.
 */
const CODE = /`([^"`]*"[^"]*…|(?:"[^"]*"|[^"])+?|")`(?![^\Ws])/;

/** Splits a message into text and code, by turns. Code is what stands between backticks. */
export function proseParts(message: string): string[] {
  return message.split(CODE);
}
