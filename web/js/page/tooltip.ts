import { proseParts } from "../text/prose.ts";

/** Shows the `data-tip` of whatever the pointer rests on, also inside shadow roots and SVG. */
export function showTooltips(): void {
  const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", role: "tooltip", hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = "";
  const hide = () => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  // `pointerover` does not leave a shadow root when the pointer moves within it.
  addEventListener("pointermove", (event) => {
    const owner = event.composedPath().find((node) => node instanceof Element && node.hasAttribute("data-tip"));
    const tip = (owner as Element | undefined)?.getAttribute("data-tip");
    if (tip === shown && !tooltip.hidden) return;
    hide();
    if (!tip || event.buttons) return;
    timer = setTimeout(() => {
      shown = tip;
      const piece = (text: string, index: number) =>
        Object.assign(document.createElement(index % 2 ? "code" : "span"), { textContent: text });
      tooltip.replaceChildren(...proseParts(tip).map(piece));
      tooltip.hidden = false;
      document.body.append(tooltip);
      const { width, height } = tooltip.getBoundingClientRect();
      const below = event.clientY + 18;
      tooltip.style.left = `${Math.max(8, Math.min(event.clientX, innerWidth - width - 8))}px`;
      tooltip.style.top = `${below + height < innerHeight ? below : event.clientY - height - 10}px`;
    }, 250);
  });
  for (const name of ["pointerdown", "keydown", "wheel"]) addEventListener(name, hide, { passive: true });
}
