import type { Unsubscribe } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import type { Avatar, MirrorOptions } from './contract';

const DEFAULT_TYPE = 'nameplate';

/** Keeps a label over each avatar. It is drawn by the client, so it moves exactly as the avatar does. */
export class Nameplates {
  private readonly type: string;
  private readonly plates = new Map<Avatar, string>();
  private readonly gauge = { anchor: { x: 0, y: 0, z: 0 } };
  private readonly removeSurface: Unsubscribe | undefined;
  private avatars: readonly Avatar[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly options: NonNullable<MirrorOptions['nameplates']>,
  ) {
    const { director } = screen;
    this.type = options.type ?? DEFAULT_TYPE;
    if (!director.getSurface(this.type)) {
      this.removeSurface = director.addDefaultSurfaces({ [this.type]: { layer: 'world' } });
    }
  }

  follow(avatars: readonly Avatar[]): void {
    if (avatars !== this.avatars) {
      this.avatars = avatars;
      const present = new Set(avatars);
      for (const [avatar, id] of this.plates) {
        if (!present.has(avatar) && this.plates.delete(avatar)) this.screen.remove(id);
      }
      for (const avatar of avatars) this.plates.set(avatar, `nameplate:${avatar.player}`);
    }
    for (const avatar of avatars) this.draw(avatar, this.plates.get(avatar) as string);
  }

  dispose(): void {
    this.follow([]);
    this.removeSurface?.();
  }

  private draw({ player, name, position }: Avatar, id: string): void {
    const { screen, type, gauge } = this;
    const { x, y, z = 0 } = this.options.offset;
    if (screen.get(id)?.view.title !== name) screen.show({ id, type, view: { title: name, data: { player } } });
    gauge.anchor.x = position.x + x;
    gauge.anchor.y = position.y + y;
    gauge.anchor.z = position.z + z;
    screen.setGauge(id, gauge);
  }
}
