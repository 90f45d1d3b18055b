declare module 'virtual:example' {
  const example: {
    market: Record<string, import('@afml/core').Json>;
    result: import('@afml/study').StudyResult;
  };
  export default example;
}
