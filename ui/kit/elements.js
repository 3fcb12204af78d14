/** Builds the document from nodes and text, never from markup. */

/**
 * @typedef {Node | string | false} Content
 * @typedef {Record<string, string | number | boolean | ((event: Event) => void)>} Attributes
 *     A function listens to the event of that name, and false leaves the attribute out.
 */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Content[]} children
 * @returns {T}
 */
function furnish(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (typeof value === "function") element.addEventListener(name, value);
		else if (value !== false) element.setAttribute(name, String(value));
	}
	fill(element, children);
	return element;
}

/**
 * @param {Element} element
 * @param {Content[]} children
 */
export function fill(element, children) {
	element.replaceChildren();
	for (const child of children) if (child) element.append(child);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Content[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function html(tag, attributes = {}, children = []) {
	return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Content[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, children = []) {
	return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
	const element = document.getElementById(id);
	if (!element) throw new Error(`The page has no #${id}`);
	return element;
}
