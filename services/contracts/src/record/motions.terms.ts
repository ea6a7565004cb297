export const motionOutcomes = {
  carried: 'Carried',
  failed: 'Failed',
  tabled: 'Tabled',
  withdrawn: 'Withdrawn',
};

export const memberVotes = {
  for: 'For',
  against: 'Against',
  abstain: 'Abstained',
  recused: 'Recused',
  absent: 'Absent',
};
