// What scripts/site.mjs supplies.

declare module "chainfall:page" {
  export function create<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  export function part<T extends Element>(parent: ParentNode, selector: string, type: new () => T): T;
  export function mountPlayer(element: Element): () => void;
  export function enableCopy(box: Element): void;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** The size in bytes of each file of the Python runtime. */
declare const PYTHON_FILES: Record<string, number>;
