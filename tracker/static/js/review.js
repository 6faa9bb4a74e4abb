// Shows a review's card over the page. As a page of its own, a picture has no way back in a home-screen app.
const dialog = document.getElementById("card");

for (const link of document.querySelectorAll("[data-card]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    // A new element, so that the last card does not show while this one loads.
    const picture = Object.assign(new Image(1080, 1350), { src: link.href, alt: link.innerText });
    dialog.querySelector("img").replaceWith(picture);
    dialog.querySelector("a").href = link.href;
    dialog.showModal();
  });
}
