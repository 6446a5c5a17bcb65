import type { HostModule } from './page/host';
import { openLocalSession } from './page/local-session';
import { runPage } from './page/page';

const query = new URLSearchParams(location.search);
const players = query.get('players') === '2' ? ['p1', 'p2'] : ['p1'];

// Each folder in hosts/ is an engine, and only the one that is asked for is fetched.
const hosts = import.meta.glob<HostModule>('./hosts/*/host.ts');
const loadHost = hosts[`./hosts/${query.get('engine')}/host.ts`] ?? (() => import('./hosts/three/host'));

void runPage({
  root: document.querySelector('main') as HTMLElement,
  engine: await loadHost(),
  openSession:
    import.meta.env.MODE === 'online'
      ? async () => (await import('./online/session')).openOnlineSession(query)
      : () => openLocalSession(players, query.get('seed') ?? undefined),
});
