import type { ReactNode } from 'react';
import type { Reading } from './use-reading';

/** Path data for a row of the same shape. */
function row(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(index)).join('');
}

const STARS = row(70, () => `M${Math.random() * 1600} ${Math.random() * 330}h.1`);
/** Each drop is there twice, a whole fall apart, so that the rain can loop. */
const RAIN = row(160, () => `M${Math.random() * 1770} ${Math.random() * 900}l-5 26m175-926l-5 26`);
const FENCE = row(62, (pale) => `M${pale * 26} 590v-62l7-10 7 10v62z`);
const VALANCE = row(21, (board) => `M${board * 24} 150h24v34l-12 14-12-14z`);
const CARRIAGES = row(3, (car) => `M${car * 560 - 40} 590V372q0-36 40-40h460q40 4 40 40v218z`);
const WINDOWS = row(15, (pane) => `M${pane * 98 + Math.floor(pane / 5) * 70} 384h68v84h-68z`);

function Country(): ReactNode {
  return (
    <>
      <rect width="1600" height="900" fill="url(#sky)" />
      <path className="night" d={STARS} stroke="#dfe6ff" strokeWidth="2.4" strokeLinecap="round" opacity=".6" />
      <path className="night" d="M1210 120a52 52 0 1 0 58 70a46 46 0 0 1-58-70z" fill="#f3ecd2" />
      <circle className="sun" cx="1090" cy="345" r="260" fill="url(#glow)" />
      <circle className="sun" cx="1090" cy="345" r="46" fill="#fff3d0" />
      <path className="far" d="M0 430q210-110 440-30t400-10 400 50 360-60V900H0z" />
      <path className="near" d="M0 500q300-70 560-14t520-6 520-10V900H0z" />
      <path
        className="near"
        d="M1330 480v-60l14-58 14 58v20h50v40zM250 480c-70-10-60-90-14-86 10-50 84-40 80 10 50 10 30 80-30 76z"
      />
      <path className="fence" d={`${FENCE}M0 545h1600v8H0z`} />
    </>
  );
}

function Station(): ReactNode {
  return (
    <>
      <path className="ground" d="M0 585h1600v315H0z" />
      <path d="M0 588h1600" stroke="#e9dfc6" strokeWidth="6" opacity=".35" />
      <ellipse className="night" cx="740" cy="630" rx="420" ry="60" fill="url(#glow)" />
      <circle className="night" cx="690" cy="290" r="330" fill="url(#glow)" />
      <g className="ink">
        <path d={`M0 96h440l64 56H0z${VALANCE}M150 150h16v440l10 40h-36l10-40zM322 190h6v40h-6z`} />
        <path d="M685 320h10v250l12 20v40h-34v-40l12-20zM655 345h70v6h-70zM658 258l32-30 32 30zM672 312h36v10h-36z" />
        <path d="M400 540h200v12H400zm0 20h200v12H400zm-8 22h216v12H392zM410 530h10v100h-10zm170 0h10v100h-10z" />
        <path d="M1180 470h10v160h-10zm220 0h10v160h-10zM1160 440h270v62h-270z" />
        <circle cx="325" cy="272" r="48" />
      </g>
      <path d="M664 258h52l-10 54h-32z" fill="#ffe6a8" />
      <circle cx="325" cy="272" r="39" fill="#f3e6c2" />
      <path className="hands" d="M325 272l12 17M325 272l-28-16" />
      <text x="1295" y="482">
        WITHY HALT
      </text>
    </>
  );
}

function Traveller(): ReactNode {
  return (
    <g className="traveller">
      <g className="umbrella">
        <path d="M846 500 826 318" stroke="#120f1f" strokeWidth="4" />
        <path d="M728 394q4-62 99-64t108 42q-28-12-51 7-26-14-52 5-28-13-53 6-26-12-51 4z" fill="#d8323c" />
        <path d="M827 330q-44 16-48 60 25-19 53-6z" fill="#f0565a" />
      </g>
      <g className="ink">
        <path d="M790 452q-16 6-18 40l-12 108h24l3 32h-8v6h20l1-38h10l2 38h22v-5l-10-3 1-30h20l-12-84 18-14-6-12-16 6q-2-36-16-44z" />
        <path d="M786 412q2-20 20-20t18 18l14 4-2 5-12 1 5 12-5 2q0 12-12 13v10h-20v-14q-16-4-10-22l-10-2 1-6z" />
      </g>
      <path d="M786 450q16 10 32 0l4 12-14 6 6 40h-12l-3-40-16-6z" fill="#c9a25e" />
      <path d="M866 588h76v50h-76zM892 588v-10h24v10h-5v-5h-14v5z" fill="#6b3f2a" />
      <path d="M880 588v50M928 588v50" stroke="#2c1a16" strokeWidth="5" />
    </g>
  );
}

/** The halt. Each variable of the story becomes a class, and the style sheet does the rest. */
export function Platform({ is }: Pick<Reading, 'is'>): ReactNode {
  const classes = ['dawn', 'train', 'sheltered', 'boarded'].filter((name) => is(`$${name}`));
  return (
    <svg className={classes.join(' ')} viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" role="img">
      <title>A country railway platform</title>
      <linearGradient id="sky" x2="0" y2=".55">
        <stop className="zenith" />
        <stop className="horizon" offset="1" />
      </linearGradient>
      <radialGradient id="glow">
        <stop stopColor="#ffd58a" stopOpacity=".6" />
        <stop offset=".4" stopColor="#ffb864" stopOpacity=".2" />
        <stop offset="1" stopColor="#ffb864" stopOpacity="0" />
      </radialGradient>
      <Country />
      <g className="carriages">
        <path d={CARRIAGES} fill="#3d2433" />
        <path d={WINDOWS} fill="#ffd992" stroke="#20131f" strokeWidth="6" />
        <path d="M-40 366h1660M-40 492h1660" stroke="#c9a25e" strokeWidth="3" strokeDasharray="540 20" />
      </g>
      <Station />
      <Traveller />
      <path className="night rain" d={RAIN} stroke="#b9cdf0" strokeWidth="1.5" opacity=".3" />
    </svg>
  );
}
