import { renderMarkdown } from '@cairn/contracts/markdown';
import { ArrowLink, FormattedText, PageHeading } from '@cairn/ui';
import { Link, useParams } from 'react-router-dom';
import guide from '../../../../docs/board-guide.md';
import { getTaskPath, GUIDE_PATH, toAnchor } from './guide-links';
import { parseGuide } from './parse-guide';

const { opening, tasks } = parseGuide(guide);

export default function GuidePage() {
  const { task: anchor } = useParams();
  const task = tasks.find(({ title }) => toAnchor(title) === anchor);
  if (task)
    return (
      <>
        <ArrowLink to={GUIDE_PATH} isBack>
          Board Guide
        </ArrowLink>
        <PageHeading title={task.title} />
        <FormattedText text={task.body} html={renderMarkdown(task.body)} />
      </>
    );
  return (
    <>
      <PageHeading title="Board Guide" />
      <FormattedText text={opening} html={renderMarkdown(opening)} />
      <ul className="guide-tasks">
        {tasks.map(({ title }) => (
          <li key={title}>
            <Link to={getTaskPath(title)}>{title}</Link>
          </li>
        ))}
      </ul>
    </>
  );
}
