/** One window of a browser that Playwright cannot drive, as it needs builds of its own. */
export interface DrivenBrowser {
  open(link: string): Promise<unknown>;
  /** Throws if nothing is there yet. */
  click(xpath: string): Promise<unknown>;
  /** Presses keys, into whatever has the focus. A line break is Enter. */
  type(keys: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
