import { useSettings, useUser } from '@cairn/ui';
import { useEffect, useState } from 'react';

/** This code took so long to arrive that the signal must be weak. */
const IS_SIGNAL_WEAK = performance.now() > 3000;

/**
 * The association's photograph, once all of it has arrived. It is fetched last, so the words never wait
 * for it, and a visitor on a weak signal is spared it. The board always gets it, to see what it chose.
 */
export function useHeroPhotograph() {
  const { heroImageUrl } = useSettings();
  const isSpared = !useUser() && IS_SIGNAL_WEAK;
  const [arrived, setArrived] = useState<string>();

  useEffect(() => {
    if (!heroImageUrl || isSpared) return;
    const photograph = new Image();
    photograph.onload = () => setArrived(heroImageUrl);
    photograph.src = heroImageUrl;
  }, [heroImageUrl, isSpared]);

  return arrived === heroImageUrl ? arrived : undefined;
}
