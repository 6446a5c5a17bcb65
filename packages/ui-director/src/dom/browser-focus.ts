import type { Screen } from '../api/screen';
import { isTextField, ownsKeys } from './input/device-host';
import type { Stage } from './stage';

const FOCUSABLE = 'button, input, select, textarea, a[href], [tabindex]';

/** The element that has the browser's focus, as seen from a node's own tree. */
export function activeElementOf(node: Node): Element | null {
  return (node.getRootNode() as Document | ShadowRoot).activeElement ?? null;
}

function isInOwnKeys(focused: Element | null): boolean {
  return focused !== null && (ownsKeys(focused) || isInOwnKeys(focused.shadowRoot?.activeElement ?? null));
}

/** Makes the browser's one focus follow the logical focus, for fields and screen readers, and gives it back after. */
export class BrowserFocus {
  private followed: Element | undefined;
  private borrowedFrom: Element | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly stage: Stage,
  ) {}

  follow(): void {
    const { focus, activeId } = this.screen;
    const { element } = this.stage.viewport;
    const current = activeElementOf(element);
    const ours = element.contains(current);
    const host = activeId === null ? undefined : this.stage.hosts.get(activeId);
    if (!host) {
      if (this.followed) this.giveBack(ours ? current : null);
      return;
    }
    const entry = focus && host.entryElement(focus.entryId);
    const control = entry?.matches(FOCUSABLE) ? entry : entry?.querySelector<HTMLElement>(FOCUSABLE);
    const target = control ?? host.body;
    const adrift = current === null || current === element.ownerDocument.body || current === host.body;
    const settled = target === this.followed ? !adrift : target.contains(current) && target === host.body;
    const typingElsewhere = !ours && this.mustKeepFocus(current);
    if (!this.followed && !ours) this.borrowedFrom = current;
    this.followed = target;
    if (settled || typingElsewhere) return;
    target.focus({ preventScroll: true });
    // Choices cannot be focused while their line is being typed.
    if (activeElementOf(element) !== target) host.body.focus({ preventScroll: true });
  }

  /** A field elsewhere on the page gives way only to UI that has taken all input. */
  private mustKeepFocus(focused: Element | null): boolean {
    return isInOwnKeys(focused) || (isTextField(focused) && !this.screen.input.gameplaySuppressed);
  }

  private giveBack(current: Element | null): void {
    if (current instanceof HTMLElement) current.blur();
    const { body, activeElement } = this.stage.viewport.element.ownerDocument;
    if (activeElement === body && this.borrowedFrom instanceof HTMLElement) {
      this.borrowedFrom.focus({ preventScroll: true });
    }
    this.followed = undefined;
    this.borrowedFrom = null;
  }
}
