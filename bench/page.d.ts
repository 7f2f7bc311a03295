export declare function playground(): Promise<void>;
