import { useSettings, useUser } from '@cairn/ui';
import { useEffect, useState } from 'react';

/** This code took so long to arrive that the signal must be weak. */
const IS_SIGNAL_WEAK = performance.now() > 3000;

/**
 * The association's photograph, once fully loaded. It is fetched last so that it never delays the text, and skipped on
 * a weak signal. The board always gets it, to see what it chose.
 */
export function useHeroPhotograph() {
  const { heroImageUrl } = useSettings();
  const isSkipped = !useUser() && IS_SIGNAL_WEAK;
  const [arrived, setArrived] = useState<string>();

  useEffect(() => {
    if (!heroImageUrl || isSkipped) return;
    const photograph = new Image();
    photograph.onload = () => setArrived(heroImageUrl);
    photograph.src = heroImageUrl;
  }, [heroImageUrl, isSkipped]);

  return arrived === heroImageUrl ? arrived : undefined;
}
