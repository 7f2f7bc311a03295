// <lowgate-example command="…"><pre>source</pre></lowgate-example>: a live example on any page.

import elementStyles from "../../styles/element.css";
import listingStyles from "../../styles/listing.css";
import syntaxStyles from "../../styles/syntax.css";
import tokenStyles from "../../styles/tokens.css";
import type { Studied } from "../engine/messages.ts";
import type { Editor } from "../text/editor.ts";
import { ListingView } from "../text/listing-view.ts";
import { Rows } from "../text/rows.ts";
import { adopt } from "../text/styles.ts";
import type { Dialect } from "../text/syntax.ts";
import { playgroundLink, study } from "./shared-engine.ts";
import { followTheme, forgetTheme } from "./theme.ts";

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (label: string, onclick: () => void) => make("button", { type: "button", onclick }, label);

const inView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      inView.unobserve(target);
      (target as LowgateExample).run();
    }
  },
  { rootMargin: "200px" },
);

class LowgateExample extends HTMLElement {
  private original = "";
  private mode: "text" | "unified" = "text";
  private unfolded: number[] = [];
  private dialect: Dialect = { language: "llvm" };
  private editor: Editor | undefined;
  private editing: Promise<Editor> | undefined;
  private latest = 0;
  /** The number of the step that the `step` attribute names, once a run has told. */
  private step: number | undefined;
  private readonly input = new ListingView({ select: ({ line }) => this.edit(line), unfold() {} });
  private readonly output = new ListingView({
    unfold: (line) => {
      this.unfolded.push(line);
      this.run();
    },
  });
  private readonly command = make("input", { ariaLabel: "Command", spellcheck: false, oninput: () => this.changed() });
  private readonly problems = make("ul", { className: "problems", ariaLive: "polite" });
  private readonly resetButton = button("Reset", () => this.reset());
  private readonly link = make("a", { target: "_blank" }, "Open in playground");
  private readonly modes = {
    text: button("Output", () => this.show("text")),
    unified: button("Diff", () => this.show("unified")),
  };

  connectedCallback(): void {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.connectedCallback(), { once: true });
      return;
    }
    if (!this.shadowRoot) this.build();
    followTheme(this);
    inView.observe(this);
  }

  disconnectedCallback(): void {
    forgetTheme(this);
    inView.unobserve(this);
  }

  private build(): void {
    const [source, rendered] = [...this.querySelectorAll("pre")].map((pre) => pre.textContent ?? "");
    this.original = source ?? this.textContent ?? "";
    this.mode = this.getAttribute("view") === "diff" ? "unified" : "text";
    this.command.value = this.getAttribute("command") ?? "lower";
    this.resetButton.hidden = true;
    // A page may hold many examples, and its landmarks are its own.
    for (const [{ element }, ariaLabel] of [
      [this.input, "Input"],
      [this.output, "Output"],
    ] as const) {
      Object.assign(element, { role: "group", ariaLabel });
    }
    this.output.element.dataset.testid = "output";
    const root = this.attachShadow({ mode: "open" });
    adopt(root, tokenStyles, syntaxStyles, listingStyles, elementStyles);
    const prompt = make("label", {}, make("span", { ariaHidden: "true" }, "$ lowgate"), this.command);
    root.append(
      make(
        "div",
        { className: "bar" },
        prompt,
        this.resetButton,
        button("Edit", () => this.edit(1)),
      ),
      this.input.element,
      this.problems,
      make("div", { className: "bar" }, ...Object.values(this.modes), this.link),
      this.output.element,
    );
    // Docs sites turn the page on an arrow key, and open their search on a letter.
    root.addEventListener("keydown", (event) => event.stopPropagation());
    this.markMode();
    this.input.show(Rows.plain(this.original), this.dialect);
    this.output.show(Rows.plain(rendered ?? ""), this.dialect);
  }

  private markMode(): void {
    for (const [mode, element] of Object.entries(this.modes)) element.ariaPressed = String(mode === this.mode);
  }

  private show(mode: typeof this.mode): void {
    this.mode = mode;
    this.markMode();
    this.run();
  }

  private changed(): void {
    this.resetButton.hidden = false;
    this.unfolded = [];
    this.run();
  }

  private reset(): void {
    this.command.value = this.getAttribute("command") ?? "lower";
    this.editor?.replace(this.original);
    this.changed();
    this.resetButton.hidden = true;
    this.command.focus();
  }

  private edit(line: number): void {
    // Selecting text to copy is no wish to edit.
    if (document.getSelection()?.type === "Range") return;
    this.editing ??= this.loadEditor();
    this.editing.then(
      (editor) => {
        editor.goTo(line);
        editor.focus();
      },
      (error) => this.report([`error: the editor could not be loaded: ${error}`]),
    );
  }

  private async loadEditor(): Promise<Editor> {
    const module: typeof import("../text/editor.ts") = await import(EDITOR_MODULE);
    const editor = new module.Editor({ edited: () => this.changed() });
    await editor.enable();
    this.editor = editor;
    this.editor.open(this.original);
    this.editor.annotate([], this.dialect);
    this.editor.element.style.height = `${Math.max(120, this.input.element.offsetHeight)}px`;
    this.input.element.replaceWith(this.editor.element);
    return this.editor;
  }

  run(): void {
    const source = this.editor?.text ?? this.original;
    const query = { command: this.command.value, view: { mode: this.mode, step: this.step }, unfolded: this.unfolded };
    const number = ++this.latest;
    const isWanted = () => number === this.latest;
    study(this, { query, source, unrelated: true }, isWanted).then(
      (studied) => studied && isWanted() && this.draw(studied),
      (error) => isWanted() && this.report([`error: ${error.message}`]),
    );
    // A bundler leaves no playground beside this script.
    const isBundled = !import.meta.url.includes("/lowgate-example.js");
    const base =
      this.getAttribute("playground") ?? (isBundled ? undefined : import.meta.url.replace(/lowgate-example\.js.*/, ""));
    this.link.hidden = base === undefined;
    playgroundLink(base ?? "", { source, command: query.command, view: query.view }).then((href) => {
      if (isWanted()) this.link.href = href;
    });
  }

  private draw({ latest: { report }, listings: [listing] }: Studied): void {
    const numbers = report.steps.flatMap(({ name }, index) => (name === this.getAttribute("step") ? index + 1 : []));
    const step = numbers.find((number) => report.steps[number - 1]?.outcome === "changed") ?? numbers[0];
    if (listing && step !== this.step) {
      this.step = step;
      this.run();
      return;
    }
    if (listing && report.language !== this.dialect.language) {
      this.dialect = { language: report.language };
      this.input.show(Rows.plain(this.original), this.dialect);
    }
    if (listing) this.output.show(report.printout ? Rows.plain(report.printout) : Rows.of(listing), this.dialect);
    this.output.element.classList.toggle("stale", !listing);
    this.editor?.annotate(report.diagnostics, this.dialect);
    const place = (at: { line: number; column: number } | null) => (at ? `${at.line}:${at.column}: ` : "");
    this.report(
      report.diagnostics.map(({ location, severity, message }) => `${place(location)}${severity}: ${message}`),
    );
  }

  private report(lines: string[]): void {
    this.problems.replaceChildren(...lines.map((line) => make("li", {}, line)));
  }
}

if (!customElements.get("lowgate-example")) customElements.define("lowgate-example", LowgateExample);
