import type { OwnLot } from '@cairn/contracts';
import { QueryState, Section, useApiQuery } from '@cairn/ui';
import { DecisionCard } from '@cairn/ui/requests';
import { decisionsQuery } from './owners.queries';

export function LotDecisions({ lot }: { lot: OwnLot }) {
  return (
    <QueryState query={useApiQuery(decisionsQuery)} failure="Failed to fetch the decisions">
      {(all) => {
        const decisions = all.filter(({ lotId }) => lotId === lot.id);
        return (
          decisions.length > 0 && (
            <Section title={`Decisions on Lot ${lot.number}`}>
              {decisions.map((decision) => (
                <DecisionCard key={decision.id} id={decision.id} decision={decision} />
              ))}
            </Section>
          )
        );
      }}
    </QueryState>
  );
}
