/** The longest source that an engine in wasm reads, as crates/base/src/limits.rs has it. */
const SOURCE_BYTES = 100 << 20;

/** Names the limit, if a source of this many bytes is past it. */
export function tooLong(bytes: number): string | undefined {
  return bytes > SOURCE_BYTES ? `longer than the limit of ${SOURCE_BYTES >> 20} MiB` : undefined;
}

/** Keeps no more of `source` than the engine needs to refuse it, since each copy of a huge text takes seconds. */
export function clipped(source: string): string {
  return source.slice(0, SOURCE_BYTES + 1);
}
