// What `cargo xtask site` puts before the workers' scripts.

declare const FILES: { tutor: string; bulk: Record<string, string> };
declare const SITE: { version: string; files: string[] };

/** As in `browser/site.rs`. */
type StoredRow = { text: string; file: string | null; subject: string | null };
declare function wasm_bindgen(given: { module_or_path: ArrayBuffer }): Promise<unknown>;
declare namespace wasm_bindgen {
  class SiteTutor {
    constructor(seed: number);
    set_clock(seconds: number, utcOffset: number): void;
    take_in(rows: string): void;
    take_out(): string;
    obey(request: string): void;
    work(): boolean;
    screen(): string;
  }
}
