import type { Database } from '@cairn/runtime';

const MAX_TERMS = 12;
/** Anything shorter begins too many words. */
const SHORTEST_BEGINNING = 3;

export interface Question {
  /** Two tsqueries: what must match, and the whole words alone, which decide the rank. */
  matches: string;
  ranks: string;
  /** For marking. */
  stems: string[];
  beginnings: string[];
}

/** A quotation mark with no partner is only punctuation. */
function termsOf(typed: string) {
  const found = typed.matchAll(/["“”„«»]([^"“”„«»]*)["“”„«»]|[^\s"“”„«»]+/g);
  return [...found]
    .slice(0, MAX_TERMS)
    .map(([word, phrase]) => ({ words: phrase ?? word, isPhrase: phrase !== undefined }));
}

const lexemesOf = (tsquery: string) => [...tsquery.matchAll(/'([^']+)'/g)].map(([, lexeme = '']) => lexeme);

/**
 * What was typed, as Postgres reads it. It never reaches the tsquery parser as syntax, so any
 * punctuation is safe. With no word worth searching for, there is no question.
 */
export async function questionOf(database: Database, typed = ''): Promise<Question | undefined> {
  const { rows } = await database.raw<{ rows: { stemmed: string; plain: string }[] }>(
    `select case when "isPhrase" then phraseto_tsquery('english', folded) else plainto_tsquery('english', folded) end::text as stemmed,
        case when "isPhrase" then '' else plainto_tsquery('simple', folded)::text end as plain
      from jsonb_to_recordset(?) term(words text, "isPhrase" boolean), content.fold(words) folded`,
    [JSON.stringify(termsOf(typed))],
  );
  const terms = rows
    .filter(({ stemmed }) => stemmed)
    .map(({ stemmed, plain }) => {
      const last = lexemesOf(plain).at(-1) ?? '';
      // 120 is not the beginning of 1200.
      const beginning = last.length >= SHORTEST_BEGINNING && /\D/.test(last) ? last : undefined;
      return { stemmed, beginning, either: beginning ? `${stemmed} | ${plain}:*` : stemmed };
    });
  if (terms.length === 0) return undefined;
  return {
    matches: terms.map(({ either }) => `(${either})`).join(' & '),
    ranks: terms.map(({ stemmed }) => `(${stemmed})`).join(' & '),
    stems: terms.flatMap(({ stemmed }) => lexemesOf(stemmed)),
    beginnings: terms.flatMap(({ beginning }) => beginning ?? []),
  };
}
