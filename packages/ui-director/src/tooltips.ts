import { jsonEqual, type Refusal, refuse } from '@directors/kit';
import type { Anchor, ChangeResult } from './api/presentation';
import type { Tooltip } from './api/view';
import type { Carrier } from './carrier';
import type { Focus } from './navigation/focus';
import type { Presentations } from './presentations';
import { anchorSchema, argument } from './requests';
import type { Stage } from './stage';
import type { SurfaceRegistry } from './surfaces';
import { copyTooltip } from './view/copy';

const ID = 'directors:tooltip';
const TYPE = 'tooltip';

/** A screen's one tooltip. It is that of the focused entry, unless a call has said otherwise since focus last moved. */
export class Tooltips {
  private override: { readonly anchor?: Anchor; readonly content?: Tooltip } | undefined;
  private focusMoves = 0;
  private anchor: Anchor | undefined;
  private content: Tooltip | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly presentations: Presentations,
    private readonly surfaces: SurfaceRegistry,
    private readonly focus: Focus,
    private readonly carrier: Carrier,
  ) {}

  show(at: Anchor, tooltip?: Tooltip): ChangeResult | Refusal<'no-tooltip'> {
    const anchor = argument(anchorSchema, at, 'anchor');
    const content = tooltip === undefined ? undefined : copyTooltip(tooltip, 'tooltip');
    const shown = this.contentAt(anchor, content);
    if (!shown) return refuse('no-tooltip');
    this.override = { anchor, content };
    return this.display(anchor, shown);
  }

  hide(): void {
    this.override = {};
  }

  settle(): void {
    const { focus } = this;
    if (this.focusMoves !== focus.moves) this.override = undefined;
    this.focusMoves = focus.moves;
    const { override } = this;
    const followed = this.carrier.drag ? undefined : focus.entry?.tooltip;
    const content = override ? override.anchor && this.contentAt(override.anchor, override.content) : followed;
    if (content) {
      const anchor = override?.anchor ?? (focus.ref as Anchor);
      if (content !== this.content || anchor !== this.anchor) this.display(anchor, content);
    } else if (this.content) {
      this.content = undefined;
      this.presentations.remove(ID, 'dismissed');
    }
  }

  private contentAt(anchor: Anchor, content: Tooltip | undefined): Tooltip | undefined {
    if (!('entryId' in anchor)) return content;
    const entry = this.stage.shownEntry(anchor);
    return entry && (content ?? entry.tooltip);
  }

  private display(anchor: Anchor, view: Tooltip): ChangeResult {
    this.anchor = anchor;
    this.content = view;
    const current = this.stage.items.get(ID);
    if (current && jsonEqual(current.anchor, anchor) && jsonEqual(current.view, view))
      return { ok: true, revision: current.revision };
    // A tooltip that could take focus, or hide or displace its own entry, would chase itself for ever.
    const surface = Object.freeze({ ...this.surfaces.require(TYPE), interactive: false, hides: [], slot: undefined });
    return this.presentations.present({ id: ID, type: TYPE, surface, view, anchor, derived: true });
  }
}
