import { formatDate, REQUESTS_PAGE, type KnownProblem } from '@cairn/contracts';
import { ButtonLink, PlainText, Section } from '@cairn/ui';

export function ProblemText({ problem: { description, updatedAt } }: { problem: KnownProblem }) {
  return (
    <>
      {description && <PlainText>{description}</PlainText>}
      <p className="muted">{`As of ${formatDate(updatedAt)}`}</p>
    </>
  );
}

export function KnownProblems({ problems }: { problems: KnownProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <Section
      title="Known Problems"
      subtitle="The board already knows of these. Choose Me Too to hear when one is fixed."
    >
      <ul className="stack thread">
        {problems.map((problem) => (
          <li key={problem.id} className="card">
            <h3>{problem.title}</h3>
            <ProblemText problem={problem} />
            <p>
              <ButtonLink to={`${REQUESTS_PAGE}?problem=${problem.id}`} look="outline" about={problem.title}>
                Me Too
              </ButtonLink>
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
