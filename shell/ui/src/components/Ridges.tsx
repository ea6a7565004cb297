const FAR =
  'M0 118 70 92l48 14 84-52 38 20 46-12 92 54 66-26 78 22 92-44 54 18 70-32 62 30 58-46 44-24 50 40 36-10 82 58 72-34 56 18 84-46 64 38 94-18';
const SNOW = 'M902 19l-37 21 12 1 4 11 15-13 11 14 8-12 23 7z';
const MIDDLE =
  'M0 150l96-30 70 22 88-34 110 48 84-18 96 26 104-40 86 24 92-30 96 36 78-44 62 18 92 32 98-36 84 26 104-26';
const NEAR = 'M0 176c90-22 170-18 270 2s190 14 300-4 210-8 320 6 200-14 300-18 170 10 250 20';
const TREE = 'l-7 14h4l-8 14h5l-9 16 15 8 15-8-9-16h5l-8-14h4z';
const TREETOPS = [
  '96 126',
  '128 120',
  '154 128',
  '520 142',
  '548 136',
  '850 134',
  '880 140',
  '1128 127',
  '1156 122',
  '1186 126',
  '1300 127',
];

const filled = (line: string) => `${line}V222H0z`;

/** Layered ridgelines: the foothills alone, or with the peaks and the sun behind them. */
export function Ridges({ hasPeaks }: { hasPeaks?: boolean }) {
  return (
    <svg className="ridges" viewBox="0 0 1440 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {hasPeaks && (
        <>
          <circle className="sun" cx="790" cy="58" r="40" />
          <path className="ridge-far" d={filled(FAR)} />
          <path className="snow" d={SNOW} />
        </>
      )}
      <path className="ridge-middle" d={filled(MIDDLE)} />
      <path className="ridge-near" d={filled(NEAR)} />
      <path className="ridge-near" d={TREETOPS.map((top) => `M${top}${TREE}`).join('')} />
    </svg>
  );
}
