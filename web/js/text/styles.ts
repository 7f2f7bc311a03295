/** Gives a shadow root its styles in the one way that a strict content security policy allows. */
export function adopt(root: ShadowRoot, ...styles: string[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n"));
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
