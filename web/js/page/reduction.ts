// Runs a reduction in a worker of its own. However it ends, the smallest input so far takes the place of the source.

import { type EngineClient, Stopped } from "../engine/client.ts";
import type { Reduced, Symptom } from "../engine/messages.ts";
import type { Editor } from "../text/editor.ts";
import { emit } from "./events.ts";

export class Reduction {
  constructor(
    private readonly editor: Editor,
    private readonly engine: EngineClient,
  ) {}

  async start(command: string, symptom: Symptom): Promise<void> {
    const original = this.editor.text;
    let best: Reduced | undefined;
    let refusal = "nothing could be removed";
    emit({ reducing: [0, 0] });
    try {
      const result = await this.engine.call("reduce", { command, symptom, source: this.editor.content }, (progress) => {
        best = progress.best;
        if (best) emit({ reducing: [best.before, best.after] });
      });
      if ("Err" in result) refusal = result.Err;
      else best = result.Ok;
    } catch (error) {
      refusal = error instanceof Stopped ? "it was stopped before anything was removed" : (error as Error).message;
    }
    this.engine.stop();
    if (!best || best.source === original || this.editor.text !== original) {
      emit({ notReduced: refusal });
      return;
    }
    this.editor.replace(best.source);
    emit({ reduced: [best.before, best.after] });
  }

  stop(): void {
    this.engine.stop();
  }
}
