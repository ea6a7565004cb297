import {
  rejectionChoices,
  shorten,
  voteChoices,
  type ElectionQuestion,
  type Question,
} from '@cairn/contracts';
import { RadioField, TextField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { namesInField, TicksField } from '../../../core/frame/TicksField';
import { NO_NAME } from './answer-values';

interface NamesProps {
  question: ElectionQuestion;
  label: string;
  ticks: FormField;
  writeIns: FormField;
}

function Names({ question: { candidates, seats, allowsWriteIns }, label, ticks, writeIns }: NamesProps) {
  const marked = [...namesInField(ticks.value), ...writeIns.value.split(';')].filter((name) => name.trim());
  return (
    <>
      <TicksField
        {...ticks}
        label={label}
        options={[...candidates.map(({ name }): [string, string] => [name, name]), [NO_NAME, 'Blank']]}
      />
      {allowsWriteIns && (
        <TextField
          {...writeIns}
          label="Write-ins"
          hint={seats > 1 ? 'Put a semicolon between names.' : undefined}
          autoComplete="off"
          isOptional
        />
      )}
      {marked.length > seats && (
        <p className="notice" role="status">
          That is more names than seats. Enter it as it is marked: it is spoiled for this question alone.
        </p>
      )}
    </>
  );
}

export function AnswerFields({
  questions,
  field,
}: {
  questions: Question[];
  field: (name: string) => FormField;
}) {
  return questions.map((question, place) => {
    const [label, answer] = [`${place + 1}. ${shorten(question.text, 120)}`, field(`answer${place}`)];
    if (question.type === 'election')
      return (
        <Names
          key={place}
          question={question}
          label={label}
          ticks={answer}
          writeIns={field(`writeIns${place}`)}
        />
      );
    const choices = question.type === 'budget' ? rejectionChoices : voteChoices;
    return <RadioField key={place} {...answer} label={label} options={{ ...choices, blank: 'Blank' }} />;
  });
}
