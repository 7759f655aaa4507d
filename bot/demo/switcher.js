// Appended to the preview's own app.js, whose `ui`, `state`, `dispatch` and `renderSnapshot` it uses.
{
  const picker = Object.assign(document.createElement("select"), { id: "channel-picker" });
  const label = Object.assign(document.createElement("label"), { className: "viewer-control", textContent: "In" });
  picker.style.maxWidth = "9rem"; // A phone would cut off the number that tells threads apart.
  label.append(picker);
  ui.viewer.parentElement.after(label);

  const channels = () => state.snapshot?.demoChannels ?? [];
  const goTo = (id) => dispatch("viewer", { viewer_id: state.snapshot.viewerId, channel_id: id });
  picker.addEventListener("change", () => goTo(picker.value));

  let listed = "";
  const render = renderSnapshot;
  renderSnapshot = (...given) => {
    render(...given);
    const list = JSON.stringify([channels(), state.snapshot?.channelId]);
    if (list === listed) return; // Redrawing would close it under the user's finger.
    listed = list;
    picker.replaceChildren(...channels().map(({ id, name, archived }) => new Option(archived ? `${name} (archived)` : name, id)));
    picker.value = state.snapshot?.channelId;
  };

  // A link to a channel of the simulated Discord must not lead to the real one. A mention has only its name.
  document.addEventListener("click", (event) => {
    const linked = event.target.closest("a")?.href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/)?.[1];
    const mention = event.target.closest(".mention")?.textContent;
    const channel = channels().findLast(({ id, name }) => id === linked || `#${name}` === mention);
    if (linked) event.preventDefault();
    if (channel) goTo(channel.id);
  }, true);
}
