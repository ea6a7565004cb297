const PATHS = {
  alert: 'M12 4 2.5 20h19zM12 10v5m0 2.5v.01',
  back: 'M19 12H5m6-6-6 6 6 6',
  calendar: 'M4 6h16v15H4zm0 5h16M8 3v5m8-5v5',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3.5 2',
  close: 'm6 6 12 12M18 6 6 18',
  down: 'M12 5v14m-6-6 6 6 6-6',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  edit: 'm4 20 1-4L16.5 4.5l3 3L8 19zM14 7l3 3',
  external: 'M14 4h6v6m0-6-9 9M10 6H4v14h14v-6',
  file: 'M6 3h8l5 5v13H6zm8 0v5h5M9.5 13h6m-6 4h6',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  forward: 'M5 12h14m-6-6 6 6-6 6',
  lock: 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4',
  mail: 'M3 5h18v14H3zm0 2 9 6 9-6',
  map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  note: 'M4 5h16v11h-9l-5 4v-4H4zm4 4h8m-8 3.5h5',
  pause: 'M9 5v14m6-14v14',
  people: 'M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M16 4.5a4 4 0 0 1 0 7M19 16q3 1.5 3 5',
  pin: 'M12 21s7-6.5 7-11a7 7 0 0 0-14 0c0 4.5 7 11 7 11m0-13a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  play: 'M7 4v16l13-8z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z',
  repeat: 'M4 11V7h15m-3-3 3 3-3 3m4 3v4H5m3-3-3 3 3 3',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15 15l6 6',
  signpost: 'M12 3v3m0 8v7M5 6h12l4 4-4 4H5z',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14m-8 4v6m4-6v6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside an icon carry its meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function StoneMark() {
  return (
    <svg className="stone-mark" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M5 41c0-4 6-7 18-7s20 2 20 6-7 6-19 6S5 45 5 41m6-13c0-4 6-6 14-6s13 2 13 5-6 5-14 5-13-1-13-4m4-11c0-3 4-5 9-5s8 2 8 4-3 4-9 4-8-1-8-3m5-10c0-2 2-4 5-4s4 2 4 4-2 3-5 3-4-1-4-3" />
    </svg>
  );
}
