import { directorError, type Unsubscribe } from '@directors/kit';
import { render } from 'lit-html';
import { createInspector, type Inspector } from '../inspector';
import type { Inspected } from '../sources';
import type { Context } from './context';
import { frame } from './frame';
import { fenceInput, listenForKey } from './input';
import { Pacer } from './pacer';
import { DOCKS, type Dock, PanelState } from './state';
import { STYLES } from './styles';

/** What `mountInspector` takes after the game. */
export interface PanelOptions {
  /** The `KeyboardEvent.code` that opens and closes it. The default is `F2`, and `null` is no key. */
  readonly key?: string | null;
  /** Opens it at once. */
  readonly open?: boolean;
  /** The default is `right`. */
  readonly dock?: Dock;
  /** What it is appended to. The default is the body. A game in full screen gives that element. */
  readonly parent?: Element;
}

/** An inspector's panel on a page. Its calls need no `this`. */
export interface Panel {
  /** The host of its shadow root. */
  readonly element: HTMLElement;
  readonly inspector: Inspector;
  readonly isOpen: boolean;
  /** Shows it, and leaves the focus with the game. */
  readonly open: () => void;
  /** Hides it. Recording goes on. */
  readonly close: () => void;
  readonly toggle: () => void;
  /** Takes it off the page, and disposes the inspector if it made that itself. Twice is harmless. */
  readonly dispose: () => void;
}

function isInspector(value: unknown): value is Inspector {
  return typeof value === 'object' && value !== null && 'exportTimeline' in value;
}

/** Puts a panel on the page, for an inspector or for whatever `createInspector` takes. */
export function mountInspector<Directors>(
  subject: Inspector | Inspected<Directors>,
  options: PanelOptions = {},
): Panel {
  const { key = 'F2', dock = 'right', parent = document.body } = options;
  if (!DOCKS.includes(dock)) throw directorError('invalid-options', `dock: expected ${DOCKS.join(', ')}.`);
  if (!parent?.isConnected) throw directorError('invalid-options', 'parent: expected an element in the document.');
  const inspector = isInspector(subject) ? subject : createInspector(subject);
  const element = Object.assign(document.createElement('directors-inspector'), { hidden: true });
  const root = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];

  const state = new PanelState(dock);
  const pacer = new Pacer(() => {
    element.dataset.dock = state.dock;
    element.style.setProperty('--size', `${state.size[state.axis]}px`);
    render(frame(context, close), root);
  });
  const act: Context['act'] = (change) => (event) => {
    change(event);
    pacer.now();
  };
  const context: Context = { inspector, state, act, place: '' };
  const listening = new AbortController();
  let unsubscribe: Unsubscribe | undefined;

  function open(): void {
    if (unsubscribe || listening.signal.aborted) return;
    unsubscribe = inspector.subscribe(() => pacer.request());
    element.hidden = false;
    pacer.now();
  }

  function close(): void {
    unsubscribe?.();
    unsubscribe = undefined;
    pacer.cancel();
    element.hidden = true;
  }

  const toggle = (): void => (unsubscribe ? close() : open());
  if (key !== null) listenForKey(key, toggle, listening.signal);
  fenceInput(element, root, listening.signal);
  parent.append(element);
  if (options.open) open();

  return {
    element,
    inspector,
    get isOpen(): boolean {
      return unsubscribe !== undefined;
    },
    open,
    close,
    toggle,
    dispose(): void {
      close();
      listening.abort();
      element.remove();
      if (inspector !== subject) inspector.dispose();
    },
  };
}
