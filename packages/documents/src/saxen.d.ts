// The part of saxen's API that is used here. It ships no types.
declare module "saxen" {
  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: "closeTag", listener: () => void): void;
    on(event: "text" | "cdata", listener: (text: string) => void): void;
    on(event: "error", listener: (error: Error) => void): void;
    parse(xml: string): void;
  }
}
