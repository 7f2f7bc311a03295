// Docs sites switch themes in many ways, but each ends in the colour of the text: light text means a dark theme.

const followers = new Set<HTMLElement>();
const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function isLight(colour: string): boolean {
  if (!canvas) return false;
  // A canvas turns any CSS colour into numbers.
  canvas.fillStyle = colour;
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

function apply(element: HTMLElement): void {
  element.style.colorScheme = isLight(getComputedStyle(element.parentElement ?? document.body).color)
    ? "dark"
    : "light";
}

let isWatching = false;

function watch(): void {
  const update = () => followers.forEach(apply);
  const observer = new MutationObserver(update);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
  addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && update());
  addEventListener("load", update);
  isWatching = true;
}

export function followTheme(element: HTMLElement): void {
  if (!isWatching) watch();
  followers.add(element);
  apply(element);
}

export function forgetTheme(element: HTMLElement): void {
  followers.delete(element);
}
