/** About a quarter of all pairs of letters, which make up nine tenths of English. */
const COMMON_PAIRS = new Set(
  `th he in er an re on at en nd ti es or te of ed is it al ar st to nt ng se ha as ou io le ve co me de hi ri ro
  ic ne ea ra ce li ch ll be ma si om ur ca el ta la ns di fo ho pe ec pr no ct us ac ot il tr ly nc et ut ss so
  rs un lo wa ge ie wh ee wi em ad ol rt po we na ul ni ts mo ow pa im mi ai sh ir su id os iv ia am fi ci vi pl
  ig tu ev ld ry mp fe bl ab gh ty op wo sa ay ex ke fr oo av ag if ap gr od bo sp rd do uc bu ei ov by rm ep tt
  oc fa ef cu rn sc gi da yo cr cl du ga qu ue ff ba ey ls va um pp ua up lu go ht ru ug ds lt pi rc rr eg au ck
  ew mu br bi pt ak pu ui oa nu mm mb ju nn`.split(/\s+/),
);
const MIN_PAIRS = 8;
const MIN_COMMON_SHARE = 0.5;

const NUMBER = /^[$(#+\p{Pd}]*\d[\d.,:/%()\p{Pd}]*$/u;
/** Another alphabet cannot be judged, and Tesseract could not read it anyway. */
const isForeign = (word: string) => /\p{L}/u.test(word) && !/\p{sc=Latin}/u.test(word);
const LEADER = /[_.…*=•\p{Pd}]{2,}/gu;

/** Whether text is gibberish, as when a PDF's font has a wrong character map. */
export function isGarbled(text: string) {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').replace(LEADER, ' ').toLowerCase().split(/\s+/);
  let [pairs, common] = [0, 0];
  for (const word of words.filter((each) => !NUMBER.test(each) && !isForeign(each))) {
    const bare = word.replace(/[.,:;]$/, '');
    for (let at = 0; at < bare.length - 1; at += 1) {
      pairs += 1;
      if (COMMON_PAIRS.has(bare.slice(at, at + 2))) common += 1;
    }
  }
  return pairs >= MIN_PAIRS && common < pairs * MIN_COMMON_SHARE;
}
