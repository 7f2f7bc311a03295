//! Past one of these comes a quick error that names it.

/// The longest source text, in bytes.
pub const SOURCE_BYTES: usize = if cfg!(target_arch = "wasm32") { BROWSER_SOURCE_BYTES } else { 1 << 30 };
/// The longest source text in the browser, and the most that a link may inflate to.
pub const BROWSER_SOURCE_BYTES: usize = 100 << 20;
/// The deepest nesting of types, constants, attributes and regions.
pub const NESTING: usize = 256;
/// The most instructions that inlining may add to a module.
pub const INLINED_INSTRUCTIONS: usize = 10_000_000;
/// The most memory that inlining may add to a module, in bytes.
pub const INLINED_BYTES: usize = 1280 << 20;
/// The most errors that one run reports.
pub const ERRORS: usize = 20;
