export declare function scaling(): void;
