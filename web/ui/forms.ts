/** A submit handler that is given the form's fields by name. */
export function onSubmit(handle: (fields: Record<string, string>) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle(
      Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<
        string,
        string
      >,
    );
  };
}
