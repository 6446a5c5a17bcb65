import { refuse } from '@directors/kit';
import * as z from 'zod/mini';
import type { QueueRequest, QueueResult } from './api/presentation';
import type { RichText, View } from './api/view';
import type { Herald } from './herald';
import type { Item } from './item';
import { LIMITS } from './limits';
import type { Presentations, Showing } from './presentations';
import { argument, durationSchema } from './requests';
import type { Stage } from './stage';
import type { SurfaceRegistry } from './surfaces';
import { copyView } from './view/copy';

/** Seconds on screen, where neither the request nor its surface says. */
const DEFAULT_DURATION = 4;
/** Ten frames of 0.1 s add up to a little under 1. */
const TIME_TOLERANCE = 1e-9;

const requestSchema = z.strictObject({ type: z.string(), view: z.unknown(), duration: durationSchema });

interface Queue {
  up: Item[];
  readonly waiting: Showing[];
}

/** Makes a view of what `toast` and `banner` take. */
export function asView(content: RichText | View, field: 'title' | 'text'): View {
  const isText = typeof content !== 'object' || content === null || Array.isArray(content) || 'key' in content;
  return isText ? { [field]: content } : (content as View);
}

/** Counts down whatever has a duration, and lets queued presentations up in turn: a queue for each type. */
export class TimedQueues {
  private readonly queues = new Map<string, Queue>();
  private serial = 0;

  constructor(
    private readonly stage: Stage,
    private readonly presentations: Presentations,
    private readonly surfaces: SurfaceRegistry,
    private readonly herald: Herald,
  ) {}

  get waiting(): Showing[] {
    return [...this.queues.values()].flatMap(({ waiting }) => waiting);
  }

  enqueue(request: QueueRequest): QueueResult {
    const { type, view: given, duration: asked } = argument(requestSchema, request, 'request');
    const surface = this.surfaces.require(type);
    const view = copyView(given, type);
    const queue = this.queues.get(type) ?? { up: [], waiting: [] };
    if (queue.waiting.length >= LIMITS.waiting) return refuse('queue-full');
    const id = `directors:queued:${++this.serial}`;
    queue.waiting.push({ id, type, surface, view, duration: asked ?? surface.duration ?? DEFAULT_DURATION });
    this.queues.set(type, queue);
    this.herald.touch();
    this.advance();
    return { ok: true, presentationId: id };
  }

  /**
   * Says whether anything has run out. Time counts only while a thing is shown, and none is carried over to the next
   * in its queue, so a long frame skips no toast.
   */
  countDown(dtSeconds: number): boolean {
    if (this.presentations.timed.size === 0) return false;
    let due = false;
    for (const item of this.presentations.timed) {
      if (this.stage.isShown(item)) item.secondsLeft -= dtSeconds;
      due ||= hasRunOut(item);
    }
    return due;
  }

  expire(): void {
    this.presentations.discardAll(this.presentations.timed, 'expired', hasRunOut);
  }

  /** Fills the places that are free. */
  advance(): void {
    for (const [type, queue] of this.queues) {
      queue.up = queue.up.filter(({ removed }) => !removed);
      for (let next = queue.waiting[0]; next; next = queue.waiting[0]) {
        if (queue.up.length >= (next.surface.maxVisible ?? 1) || !this.presentations.present(next).ok) break;
        queue.up.push(this.stage.items.get(next.id) as Item);
        queue.waiting.shift();
      }
      if (queue.up.length + queue.waiting.length === 0) this.queues.delete(type);
    }
  }

  /** Takes something out of its queue before its turn, and says whether it was there. */
  withdraw(id: string): boolean {
    for (const { waiting } of this.queues.values()) {
      const index = waiting.findIndex((showing) => showing.id === id);
      if (index < 0) continue;
      waiting.splice(index, 1);
      this.herald.touch();
      return true;
    }
    return false;
  }

  clear(): void {
    this.queues.clear();
  }
}

function hasRunOut({ secondsLeft }: Item): boolean {
  return secondsLeft <= TIME_TOLERANCE;
}
