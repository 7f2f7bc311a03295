export declare function made(name: string, make: (path: string) => void): string;
export declare const libclc: (target: string) => string;
export declare const clang: (debug: "-g" | "-g0") => string;
export declare const rustc: () => string;
export declare const repeat: (count: number, text: (index: number) => string) => string;
export declare function flang(): string;
/** About 500 lines. */
export declare const kernel: () => string;
