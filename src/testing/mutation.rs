//! Small changes to JSON that leave it JSON.

use super::choices::Choose;
use serde_json::Value;

/// The pointer to each value inside this one, and last to itself.
fn nodes(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| nodes(item, format!("{path}/{index}"), found))
        }
        Value::Object(fields) => fields.iter().for_each(|(key, item)| nodes(item, format!("{path}/{key}"), found)),
        _ => {}
    }
    found.push(path);
}

/// Changes one value somewhere inside, for another that is at least of the same kind.
pub(crate) fn mutate(json: &mut Value, choose: &mut impl Choose) {
    let mut paths = Vec::new();
    nodes(json, String::new(), &mut paths);
    let words: Vec<Value> =
        paths.iter().filter_map(|path| json.pointer(path)).filter(|node| node.is_string()).cloned().collect();
    let node = json.pointer_mut(&paths[choose.index(paths.len())]).unwrap();
    match node {
        Value::Number(_) => {
            *node =
                choose.one_of(&[0i64, 1, 2, 3, 7, 12, 30, 127, 255, 999, 32767, 65535, -1, -128, 4_294_967_295]).into()
        }
        Value::String(_) => *node = choose.one_of(&words),
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() => match choose.up_to(3) {
            1 => items.clear(),
            2 => _ = items.remove(choose.index(items.len())),
            _ => items.push(choose.one_of(items)),
        },
        Value::Object(fields) if !fields.is_empty() => {
            _ = fields.remove(&choose.one_of(&fields.keys().cloned().collect::<Vec<_>>()))
        }
        _ => {}
    }
}
