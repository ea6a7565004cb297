import { encode } from 'uqr';

export function QrCode({ url, label = 'QR code of the address' }: { url: string; label?: string }) {
  // Scanners need four blank squares around the code.
  const { size, data } = encode(url, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
