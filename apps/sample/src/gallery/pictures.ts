function svg(viewBox: string, content: string): string {
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`)}`;
}

function icon(color: string, path: string): string {
  const pen = `stroke="${color}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"`;
  return svg('0 0 24 24', `<path d="${path}" fill="${color}" fill-opacity=".22" ${pen}/>`);
}

/** The gallery's pictures, by the names that its views use. */
export const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    key: icon('#ecc277', 'M3 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 13l10-10M16 7l3 3M13.5 9.5l2 2'),
    coin: icon('#f3d36b', 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 8l3 4-3 4-3-4z'),
    oil: icon('#f0a35e', 'M10 3h4v5l4 5v6a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-6l4-5zM9 3h6M6 15h12'),
    lantern: icon('#ffd98a', 'M9 6a3 3 0 0 1 6 0M7 8l2-2h6l2 2M8 8h8l1 10H7zM6 21h12v-3H6zM12 11c2 2 1 4 0 4s-2-2 0-4'),
    book: icon('#9fc4f0', 'M5 5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0-2 2zM5 19a2 2 0 0 0 2 2h12v-4M9 7h6M9 10h4'),
    fish: icon('#8fd6d0', 'M2 12c4-6 11-6 15-1l5-4v10l-5-4c-4 5-11 5-15-1zM7 11v.1'),
    hat: icon('#f3d36b', 'M6 14a6 7 0 0 1 12 0l4 4c-6-2-14-2-20 0zM6 14h12'),
    boot: icon('#c9a27e', 'M6 3h7v9l7 4v4H6zM6 17h14M10 7h3M10 10h3'),
    oar: icon('#c9a27e', 'M12 1v12M10 1h4M12 13c3 1 3 6 2.5 10h-5C9 19 9 14 12 13z'),
    map: icon('#d9c9a3', 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14'),
    heart: icon('#ff948a', 'M12 20C1 12 4 4 9 5c1.5.3 2.5 1.2 3 2.5.5-1.3 1.5-2.2 3-2.5 5-1 8 7-3 15z'),
    talk: icon('#f1ede4', 'M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5'),
    eye: icon('#f1ede4', 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0'),
    keeper: svg(
      '0 0 64 64',
      `<rect width="64" height="64" fill="#27364d"/><path d="M6 64c2-14 12-17 26-17s24 3 26 17z" fill="#c9962e"/>
      <ellipse cx="32" cy="31" rx="12" ry="14" fill="#dba985"/>
      <path d="M19 31c0 15 7 23 13 23s13-8 13-23c-3 7-8 5-13 5s-10 2-13-5z" fill="#e4e2dc"/>
      <path d="M18 21c0-15 28-15 28 0l3 3H15z" fill="#141c2b"/><circle cx="32" cy="16" r="2" fill="#ecc277"/>
      <path d="M25 29h4m6 0h4M29 41h6" stroke="#3a2a22" stroke-width="1.6" stroke-linecap="round"/>`,
    ),
  }),
);

/** Stands in for a game. */
export const SEASCAPE: string = svg(
  '0 0 1600 900',
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#14203a"/><stop offset=".7" stop-color="#4d5f80"/>
  <stop offset="1" stop-color="#a08a86"/></linearGradient>
  <linearGradient id="sea" x2="0" y2="1"><stop stop-color="#34496a"/><stop offset="1" stop-color="#0d1727"/></linearGradient>
  <linearGradient id="beam"><stop stop-color="#ffe2a3" stop-opacity="0"/><stop offset="1" stop-color="#ffe2a3" stop-opacity=".5"/></linearGradient>
  <rect width="1600" height="560" fill="url(#sky)"/><rect y="560" width="1600" height="340" fill="url(#sea)"/>
  <path d="M930 232L0 90v260z" fill="url(#beam)"/>
  <path d="M640 900l90-250 90-50 60-60h160l90 60 200 50 270 40v210z" fill="#0c1320"/>
  <path d="M895 545l18-290h44l18 290z" fill="#b9bdc6"/><path d="M901 450l4-62h60l4 62zM908 335l2-42h50l2 42z" fill="#8c3d3d"/>
  <path d="M903 258v-10h64v10zM912 216l23-26 23 26z" fill="#0c1320"/><rect x="918" y="216" width="34" height="32" fill="#ffe2a3"/>`,
);
