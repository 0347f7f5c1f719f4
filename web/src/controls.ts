import { part } from "chainfall:page";

/** A group of radio buttons. */
export class Choice<Value extends string> {
  constructor(
    private readonly group: Element,
    onChange: (value: Value) => void,
  ) {
    group.addEventListener("change", () => onChange(this.value));
  }

  get value(): Value {
    return part(this.group, ":checked", HTMLInputElement).value as Value;
  }

  set value(value: Value) {
    this.button(value).checked = true;
  }

  button(value: Value): HTMLInputElement {
    return part(this.group, `[value="${value}"]`, HTMLInputElement);
  }
}

export function onClick(parent: ParentNode, selector: string, action: () => void): HTMLButtonElement {
  const button = part(parent, selector, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}
