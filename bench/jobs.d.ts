export declare function wholeJobs(): Promise<void>;
/** Each time includes reading and printing, for both tools. */
export declare function eachPass(): void;
