/** The labels, by their names in `message/browser.rs`. The program puts them before the scripts. */
declare const words: Record<string, string>;
