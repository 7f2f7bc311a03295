export declare const LOWGATE: string;
export declare const llvm: (tool: string) => string;
export interface Cost {
  ms: number;
  /** Peak resident memory. */
  mb: number;
}
/** The best of the runs that fit in a second, and at least two. Nothing if the command fails. */
export declare function cost(words: string[]): Cost | undefined;
export declare function best(runs: number, action: () => unknown): Promise<number>;
export declare const ms: (value?: number) => string;
export declare const mb: (value?: number) => string;
export declare const ratio: (over?: number, under?: number) => string;
export declare function row(...cells: unknown[]): void;
export declare function table(title: string, ...columns: string[]): void;
