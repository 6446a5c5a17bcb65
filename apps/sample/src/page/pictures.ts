import type { ItemId } from '../game/items';

function svg(size: number, content: string): string {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" stroke-linecap="round" stroke-linejoin="round">${content}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

function icon(color: string, path: string): string {
  return svg(24, `<path d="${path}" fill="${color}" fill-opacity=".25" stroke="${color}" stroke-width="1.4"/>`);
}

function portrait(ground: string, coat: string, behind: string, face: string): string {
  return svg(
    64,
    `<rect width="64" height="64" fill="${ground}"/><circle cx="32" cy="30" r="27" fill="#fff" opacity=".07"/>${behind}
    <path d="M7 64c1-13 11-17 25-17s24 4 25 17z" fill="${coat}"/><path d="M27 40h10v9l-5 4-5-4z" fill="#c28f6c"/>
    <ellipse cx="32" cy="30" rx="11.5" ry="14" fill="#e0b08c"/><path d="M32 30l-2 6h3" fill="none" stroke="#b98260"/>${face}`,
  );
}

const ITEMS: Record<ItemId, string> = {
  shilling: icon('#cfd8e3', 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M8.5 14.5l-.5-5 2.5 2 1.5-3 1.5 3 2.5-2-.5 5z'),
  key: icon('#ecc277', 'M3 7.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M11 11l10 10M15 15l-2.5 2.5M18 18l-2.5 2.5'),
  flannel: icon('#e58a7b', 'M5 7h16v10H5a2.5 2.5 0 0 1 0-5h16M5 12a2.5 2.5 0 0 1 0-5M11 7v10M16 7v10'),
  oil: icon('#f3c65b', 'M10 2h4v5l3.5 3v12h-11V10L10 7zM12 12c3 4 2 6 0 6s-3-2 0-6'),
  wick: icon('#ffd98a', 'M9 12h6v10H9zM9 16l6-2M9 20l6-2M12 2c4 4 3 7 0 7s-3-3 0-7'),
  crowbar: icon('#e0705f', 'M7 6c0-5 7-5 7 0v13l2 4-4-3V6c0-2.5-3.5-2.5-5 0z'),
  spectacles: icon(
    '#a9d2f5',
    'M2 14a4 4 0 1 0 8 0a4 4 0 1 0-8 0M14 14a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 13q2-2 4 0M2 13l3-6M22 13l-3-6',
  ),
  rum: icon('#c98a55', 'M10.5 2h3v6c3 1 3.5 2 3.5 4v10H7V12c0-2 .5-3 3.5-4zM7 14h10v5H7'),
  lemon: icon('#efe06a', 'M4 20l1-4C2 8 10 2 16 5l4-1-1 4c3 8-5 14-11 11z'),
  biscuit: icon('#d9bd8f', 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1'),
  grog: icon('#f0a35e', 'M5 10h11v11H5zM16 12h3.5v6H16M8.5 7c-2-2 2-2 0-4M12.5 7c-2-2 2-2 0-4'),
};

const INK = 'fill="none" stroke="#3a2620" stroke-width="1.4"';

/** Every picture of the UI, by the name that the game uses for it. */
export const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...ITEMS,
    bag: icon('#f1ede4', 'M4 8h16v12H4zM9 8V5h6v3M4 13h16M12 12v3'),
    journal: icon('#f1ede4', 'M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M11 8h5'),
    task: icon('#ecc277', 'M12 5l7 7-7 7-7-7z'),
    done: icon('#8ad8a0', 'M5 13l4 4M9 17L19 7'),
    clue: icon('#a9d2f5', 'M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14.5 14.5L21 21'),
    nan: portrait(
      '#4a3028',
      '#3f7468',
      '<circle cx="32" cy="11" r="6" fill="#7d3820"/><ellipse cx="32" cy="27" rx="14" ry="15" fill="#92452a"/>',
      `<path d="M20 29c0-19 24-19 24 0-3-3-6-6-8-10-4 5-10 7-16 10z" fill="#92452a"/><path d="M21 52h22v12H21z" fill="#e6dcc8"/>
      <path d="M24.5 27.5l5 .5M34.5 27l5-1.5M27 30.5v1M37 30.5v1M28.5 39.5q4 1 7-.8" ${INK}/><path d="M38 35l3-1" stroke="#6b5a50" stroke-width="2" opacity=".5"/>`,
    ),
    pike: portrait(
      '#39304a',
      '#7a3b5c',
      '',
      `<path d="M22 19V4h20v15z" fill="#221c26"/><path d="M22 15h20v4H22z" fill="#d9a441"/><path d="M16 20h32" stroke="#221c26" stroke-width="3"/>
      <path d="M25 26q2-2 5 0M34 26q3-3 5-1M28 29v1M38 29v1M28 41q4 2 8 0" ${INK}/><path d="M32 37c-4 3-9 2-10-2 3 2 6 0 10 1 4-1 7 1 10-1-1 4-6 5-10 2" fill="#2d2024"/>
      <path d="M25 49l14 7v-7l-14 7z" fill="#d9a441"/>`,
    ),
    elias: portrait(
      '#1f3147',
      '#2c4573',
      '',
      `<path d="M20 31c-2 16 7 25 12 25s14-9 12-25c-2 8-7 5-12 6-5-1-10 2-12-6z" fill="#e4e2dc"/><path d="M18 13q14-7 28 0l-2 9H20z" fill="#16213a"/>
      <path d="M19 22q13 4 26 0" fill="none" stroke="#0b1020" stroke-width="2.5"/><circle cx="32" cy="16" r="2" fill="#ecc277"/>
      <path d="M24 27.5l6-1M34 26.5l6 1" stroke="#fff" stroke-width="2"/><path d="M26 30.5h2.5M35.5 30.5H38" stroke="#8fa5b5" stroke-width="2"/><path d="M29 41.5h6" ${INK}/>`,
    ),
  }),
);
