import type { Focus, Hand, InteractionRefusal } from '@directors/interaction-director';
import type { Presentation, Screen, ScreenPoint, View } from '@directors/ui-director';
import type { Link } from '../plugin/lifetime';
import type { PresentedAction, Presenter } from '../present/contract';
import { present } from '../present/present';
import { showFeedback } from './feedback';
import { FocusGauge } from './gauge';
import { type FocusStyle, type InteractionUIOptions, PRESENTATIONS } from './options';
import { Suspension } from './suspension';
import { menuSlot, menuView, promptView, requestOf } from './view';

interface OpenMenu {
  readonly targetId: string;
  readonly at: ScreenPoint | undefined;
  unpin?: () => void;
}

/** One player's focus on their screen: as a prompt, or as a menu while they have one open. */
export class Prompts {
  private readonly suspension: Suspension;
  private readonly focusGauge: FocusGauge;
  private readonly menuGauge: FocusGauge;
  private readonly presenters: readonly Presenter[];
  private style: FocusStyle | null = null;
  private menu: OpenMenu | undefined;
  /** The focus whose prompt something else took away. It stays away until the focus changes. */
  private dismissed: Focus | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly hand: Hand,
    private readonly options: InteractionUIOptions,
    { defer, report: onError }: Link,
  ) {
    this.suspension = new Suspension(screen, hand);
    this.focusGauge = new FocusGauge(screen, hand, PRESENTATIONS.focus);
    this.menuGauge = new FocusGauge(screen, hand, PRESENTATIONS.menu);
    defer(() => {
      this.menu?.unpin?.();
      this.suspension.end();
    });
    const actions = { interact: (action: PresentedAction) => this.choose(action), 'open-menu': () => this.openMenu() };
    const prompt = present(screen, {
      id: PRESENTATIONS.focus,
      type: () => `interaction-${this.style}`,
      view: () => this.viewOfFocus(),
      actions,
      onRemoved: (cause) => {
        if (cause !== 'reset') this.dismissed = hand.focus;
        this.refresh();
      },
      onError,
    });
    const menu = present(screen, {
      id: PRESENTATIONS.menu,
      type: `interaction-${options.menu ?? 'context-menu'}`,
      view: () => (this.menu && hand.focus ? menuView(hand.focus) : null),
      anchor: () => this.menu?.at,
      actions,
      onRemoved: () => this.closeMenu(),
      onError,
    });
    this.presenters = [defer(prompt), defer(menu)];
  }

  /** Catches up with the screen's input. */
  followInput(): void {
    if (this.suspension.follow()) this.refresh();
  }

  /** Catches up with the hand. */
  refresh(): void {
    const { hand, menu } = this;
    if (menu && (hand.suspended || hand.focus?.targetId !== menu.targetId)) this.closeMenu();
    this.screen.batch(() => {
      for (const presenter of this.presenters) presenter.refresh();
      this.writeGauges();
    });
  }

  writeGauges(): void {
    const { menu, options } = this;
    if (menu) this.menuGauge.write(!menu.at && options.menu !== 'radial');
    else if (this.hand.focus) this.focusGauge.write(this.style !== 'panel');
  }

  /** Opens the menu, and keeps the focus on its target meanwhile. Says whether there was a target. */
  openMenu(at?: ScreenPoint): boolean {
    const { hand } = this;
    const { focus } = hand;
    if (!focus || hand.suspended) return false;
    this.screen.batch(() => {
      this.closeMenu();
      const menu: OpenMenu = { targetId: focus.targetId, at };
      this.menu = menu;
      // A pin of the game's own does the job, and is not this menu's to end.
      if (hand.pinned !== focus.targetId) menu.unpin = hand.pin(focus.targetId);
      this.refresh();
    });
    return true;
  }

  closeMenu(beforeUnpinning?: () => void): void {
    const { menu } = this;
    if (!menu) return;
    this.menu = undefined;
    this.refresh();
    try {
      beforeUnpinning?.();
    } finally {
      menu.unpin?.();
    }
  }

  hearRefusal(refusal: InteractionRefusal): void {
    const { focus } = this.hand;
    const { reason, slot, targetId, interactionId } = refusal;
    // The Director knows no option on the slot that the prompt offers for "More", so its press arrives as a refusal.
    const pressedBare = reason === 'unknown-option' && interactionId === null && targetId === focus?.targetId;
    if (pressedBare && slot === menuSlot(focus)) this.openMenu();
    else showFeedback(this.screen, refusal, this.options);
  }

  private viewOfFocus(): View | null {
    const { focus, suspended, player } = this.hand;
    if (!focus || suspended || this.menu || focus === this.dismissed) return null;
    const { style = 'prompt' } = this.options;
    this.style = typeof style === 'function' ? style(focus, player) : style;
    if (!this.style) return null;
    return this.style === 'list' ? menuView(focus) : promptView(focus);
  }

  private choose({ presentationId, entryId }: PresentedAction): void {
    const request = requestOf((this.screen.get(presentationId) as Presentation).view, entryId);
    const submit = (): void => {
      this.followInput();
      this.hand.request(request);
    };
    // A hold that is requested under the pin keeps its target after the menu has gone.
    if (this.menu) this.closeMenu(submit);
    else submit();
  }
}
